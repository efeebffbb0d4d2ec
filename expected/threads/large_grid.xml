<case title="A gridDim and a blockIdx beyond 16 bits are not cut short">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <stop at="reached" block="70001" thread="3" optimised="yes">
    <value of="gridDim.x" is="70003"/>
    <value of="blockIdx.x" is="70001"/>
    <value of="gridDim.x - blockIdx.x" is="2"/>
    <value of="blocks" is="70003"/>
    <value of="ticket">
      <on thread="3" is="70045"/>
      <on thread="31" is="70073"/>
    </value>
    <kernel name="reach" grid="70003" block="32"/>
  </stop>
  <output is="status=0"/>
  <output is="result=140048"/>
</case>
