<case title="One generic pointer reads local, shared, global and constant memory in turn">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <stop at="read" thread="3">
    <pointee of="pair" count="2">
      <on hit="1" is="{44, 45}"/>
      <on hit="2" is="{144, 145}"/>
      <on hit="3" is="{310, 320}"/>
      <on hit="4" is="{410, 420}"/>
    </pointee>
    <value of="pair[1]">
      <on hit="1" is="45"/>
      <on hit="2" is="145"/>
      <on hit="3" is="320"/>
      <on hit="4" is="420"/>
    </value>
  </stop>
  <stop at="toured" thread="3">
    <value of="*stops[0]" is="44"/>
    <value of="*stops[1]" is="144"/>
    <value of="*stops[2]" is="310"/>
    <value of="*stops[3]" is="410"/>
  </stop>
  <output is="status=0"/>
  <output is="result=1982"/>
</case>
