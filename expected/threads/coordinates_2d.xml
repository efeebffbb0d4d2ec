<case title="Threads of a two-dimensional launch are told apart by x and y">
  <stop at="shaded" block="1,1" thread="5,2">
    <value of="column" is="13"/>
    <value of="row" is="6"/>
    <value of="threadIdx.x" is="5"/>
    <value of="threadIdx.y" is="2"/>
    <value of="blockDim.y" is="4"/>
    <value of="gridDim.x" is="3"/>
    <value of="pixel">
      <on block="1,1" thread="5,2" is="654"/>
      <on block="1,1" thread="2,3" is="751"/>
      <on block="1,1" thread="3,2" is="652"/>
      <on block="2,0" thread="7,3" is="364"/>
    </value>
    <kernel name="shade" grid="3,2" block="8,4"/>
  </stop>
  <output is="status=0"/>
  <output is="result=654"/>
</case>
