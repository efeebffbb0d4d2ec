<case title="The built-in coordinates of a three-dimensional launch are right on every axis">
  <stop at="sampled" block="3,4,5" thread="2,3,4">
    <value of="threadIdx" is="{x = 2, y = 3, z = 4}"/>
    <value of="blockIdx" is="{x = 3, y = 4, z = 5}"/>
    <value of="blockDim" is="{x = 3, y = 4, z = 5}"/>
    <value of="gridDim" is="{x = 4, y = 5, z = 6}"/>
    <value of="warpSize" is="32"/>
    <value of="block" is="119"/>
    <value of="density">
      <on thread="2,3,4" is="119100"/>
      <on thread="1,2,2" is="119072"/>
      <on thread="2,2,2" is="119073"/>
      <on thread="0,0,1" is="119053"/>
    </value>
    <kernel name="voxel" grid="4,5,6" block="3,4,5"/>
  </stop>
  <output is="status=0"/>
  <output is="result=119219"/>
</case>
