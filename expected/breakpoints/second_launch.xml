<case title="Breaking on launch does not miss the later launches of one kernel">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <stop at="added" thread="3">
    <value of="amount">
      <on hit="1" is="41"/>
      <on hit="2" is="500"/>
      <on hit="3" is="6000"/>
    </value>
  </stop>
  <stop at="added" thread="3" hit="2">
    <value of="before" is="44"/>
    <kernel name="add" grid="1" block="16"/>
  </stop>
  <stop at="added" thread="3" hit="3">
    <value of="before" is="547"/>
    <kernel name="add" grid="1" block="8"/>
  </stop>
  <breakpoint launch="add" hits="3"/>
  <breakpoint at="added" hits="3"/>
  <output is="status=0"/>
  <output is="result=6550"/>
</case>
