<case title="A reference parameter is read from whichever memory it refers to">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <stop at="inspected" thread="3">
    <value of="cell">
      <on hit="1" is="{id = 44, level = 1.5}"/>
      <on hit="2" is="{id = 144, level = 2.5}"/>
      <on hit="3" is="{id = 244, level = 3.5}"/>
      <on hit="4" is="{id = 900, level = 9.5}"/>
    </value>
    <value of="level">
      <on hit="1" is="1.5"/>
      <on hit="2" is="2.5"/>
      <on hit="3" is="3.5"/>
      <on hit="4" is="9.5"/>
    </value>
    <type of="cell" is="const Cell &amp;"/>
    <type of="level" is="const float &amp;"/>
  </stop>
  <output is="status=0"/>
  <output is="result=1366"/>
</case>
