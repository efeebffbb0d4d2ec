<case title="A grid-wide sync does not hang in a debug build, and each block then sees the other's stores">
  <origin>https://github.com/ai-dynamo/nixl/pull/1979</origin>
  <stop at="swapped" thread="3">
    <value of="theirs">
      <on block="0" thread="3" is="341"/>
      <on block="1" thread="3" is="181"/>
      <on block="1" thread="31" is="41"/>
    </value>
    <value of="rank">
      <on block="0" is="3"/>
      <on block="1" is="35"/>
    </value>
    <value of="posted[63]" is="356"/>
    <value of="posted[32]" is="201"/>
    <kernel name="swap_blocks" grid="2" block="32"/>
    <threads count="64"/>
  </stop>
  <output is="launch=0"/>
  <output is="status=0"/>
  <output is="result=382"/>
</case>
