<case title="An illegal address is reported, and listing a core dump's threads does not crash the debugger">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <fault is="illegal-address" at="read" thread="5">
    <value of="table" is="nullptr"/>
    <value of="index" is="46"/>
    <threads count="64"/>
  </fault>
  <fault is="illegal-address" at="read" thread="5" from="core">
    <value of="table" is="nullptr"/>
    <value of="index" is="46"/>
    <threads count="64"/>
    <kernel name="gather" grid="1" block="64"/>
  </fault>
</case>
