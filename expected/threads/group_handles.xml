<case title="A cooperative group's handle has its declared type">
  <origin>https://github.com/NVIDIA/numba-cuda/issues/107</origin>
  <stop at="grouped" thread="21">
    <type of="grid" is="grid_group"/>
    <type of="block" is="thread_block"/>
    <value of="rank" is="21"/>
    <value of="tile_index">
      <on thread="21" is="2"/>
      <on thread="31" is="3"/>
    </value>
    <value of="place">
      <on thread="21" is="5"/>
      <on thread="31" is="7"/>
    </value>
    <value of="leader">
      <on thread="3" is="41"/>
      <on thread="21" is="57"/>
      <on thread="31" is="65"/>
    </value>
  </stop>
  <output is="status=0"/>
  <output is="result=136"/>
</case>
