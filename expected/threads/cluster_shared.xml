<case title="Each block of a cluster shows what its neighbour stored in its shared memory">
  <needs gpu="sm_90"/>
  <stop at="delivered" thread="3">
    <value of="inbox[lane]">
      <on block="0" thread="3" is="144"/>
      <on block="1" thread="3" is="44"/>
      <on block="1" thread="31" is="72"/>
    </value>
    <value of="outbox[lane]">
      <on block="0" is="44"/>
      <on block="1" is="144"/>
    </value>
    <pointee of="&amp;inbox[4]" count="3" is="{145, 146, 147}"/>
    <kernel name="deliver" grid="2" block="32"/>
    <threads count="64"/>
  </stop>
  <output is="status=0"/>
  <output is="result=232"/>
</case>
