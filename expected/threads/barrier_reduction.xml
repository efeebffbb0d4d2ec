<case title="Between barriers, shared memory holds each finished level of a reduction">
  <stop at="folded" thread="3">
    <threads count="64"/>
    <value of="stride">
      <on hit="1" is="32"/>
      <on hit="2" is="16"/>
      <on hit="3" is="8"/>
    </value>
    <value of="partial[rank]">
      <on hit="1" is="44"/>
      <on hit="2" is="120"/>
      <on hit="3" is="272"/>
    </value>
    <value of="partial[rank + stride]">
      <on hit="1" is="76"/>
      <on hit="2" is="152"/>
      <on hit="3" is="304"/>
    </value>
  </stop>
  <stop at="folded" thread="3" hit="3">
    <lanes active="0-7"/>
  </stop>
  <output is="status=0"/>
  <output is="result=4643"/>
</case>
