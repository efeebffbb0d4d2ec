<case title="A struct can be read through a reference parameter">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <stop at="summed" thread="3">
    <value of="sample.count" is="41"/>
    <value of="sample" is="{id = 11, count = 41}"/>
    <value of="extra" is="7"/>
    <value of="sum" is="48"/>
  </stop>
  <output is="status=0"/>
</case>
