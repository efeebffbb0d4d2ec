<case title="Members of anonymous unions and structs are named like the parent's own">
  <stop at="stored" thread="3">
    <value of="shape.sides" is="6"/>
    <value of="shape.radius">
      <on thread="3" is="5.5"/>
      <on thread="31" is="9"/>
    </value>
    <value of="shape.centre" is="{x = 44, y = -44}"/>
    <value of="shape.red" is="244"/>
    <value of="shape.green" is="144"/>
    <value of="tally" is="{count = 88, mean = 44.5}"/>
    <type of="shape.radius" is="float"/>
    <type of="shape.colour" is="long long"/>
  </stop>
  <output is="status=0"/>
  <output is="result=199"/>
</case>
