<case title="The coordinates of a cluster, and of a block within it, are right">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <needs gpu="sm_90"/>
  <stop at="located" block="8" thread="3">
    <value of="clusterIdx.x" is="2"/>
    <value of="clusterDim.x" is="3"/>
    <value of="blockIdx.x" is="8"/>
    <value of="cluster" is="2"/>
    <value of="width" is="3"/>
    <value of="place" is="2"/>
    <value of="ticket">
      <on block="6" is="244"/>
      <on block="7" is="254"/>
      <on block="8" is="264"/>
    </value>
    <kernel name="locate" grid="9" block="32"/>
  </stop>
  <output is="status=0"/>
  <output is="result=269"/>
</case>
