<case title="break_on_launch does not miss a second launch of one kernel">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <stop at="stamped" thread="3">
    <kernel name="stamp" grid="1" block="32"/>
    <value of="seed" is="41"/>
    <value of="mark" is="76"/>
  </stop>
  <stop at="stamped" thread="3" hit="2">
    <kernel name="stamp" grid="1" block="8"/>
    <threads count="8"/>
    <value of="seed" is="700"/>
    <value of="mark" is="711"/>
    <pointee of="out" count="4" is="{114, 115, 116, 117}"/>
  </stop>
  <breakpoint launch="stamp" hits="2"/>
  <output is="status=0"/>
</case>
