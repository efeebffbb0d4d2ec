<case title="A thread in the last warp of the last block can be reached, and has its own values">
  <stop at="numbered" block="3" thread="255" optimised="yes">
    <value of="rank" is="1023"/>
    <value of="ticket">
      <on thread="192" is="2921"/>
      <on thread="223" is="3014"/>
      <on thread="224" is="3017"/>
      <on thread="255" is="3110"/>
    </value>
    <value of="threadIdx.x" is="255"/>
    <value of="blockIdx.x" is="3"/>
    <value of="blockDim.x" is="256"/>
    <kernel name="number" grid="4" block="256"/>
    <backtrace>
      <frame function="number" at="numbered"/>
    </backtrace>
  </stop>
  <output is="status=0"/>
  <output is="result=3110"/>
</case>
