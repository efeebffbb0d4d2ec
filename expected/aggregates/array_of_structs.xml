<case title="Arrays of structs and structs of arrays are both read by element">
  <stop at="stored" thread="3">
    <value of="readings" is="{{time = 44, samples = {44, 10, -44}}, {time = 44.25, samples = {44, 11, -45}}, {time = 44.5, samples = {44, 12, -46}}}"/>
    <value of="readings[2].samples" is="{44, 12, -46}"/>
    <value of="readings[pick].time">
      <on thread="3" is="44"/>
      <on thread="4" is="45.25"/>
      <on thread="5" is="46.5"/>
    </value>
    <value of="columns" is="{ids = {440, 441, 442}, levels = {44, 43.5, 43}}"/>
    <value of="columns.levels[1]" is="43.5"/>
    <type of="readings" is="Reading [3]"/>
    <type of="readings[1].samples" is="short [3]"/>
  </stop>
  <output is="status=0"/>
  <output is="result=440"/>
</case>
