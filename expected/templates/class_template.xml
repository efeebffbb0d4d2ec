<case title="Instances of a class template keep their own layouts">
  <stop at="stored" thread="3">
    <value of="shorts" is="{items = {44, -44, 900}, size = 3}"/>
    <value of="doubles" is="{items = {44.25, -8.5}, size = 2}"/>
    <value of="nested" is="{items = {{items = {44, -44, 0}, size = 2}}, size = 1}"/>
    <value of="nested.items[0].items[1]">
      <on thread="0" is="-41"/>
      <on thread="31" is="-72"/>
    </value>
    <type of="shorts" is="Stack&lt;short, 3>"/>
    <type of="doubles" is="Stack&lt;double, 2>"/>
    <type of="doubles.items" is="double [2]"/>
    <type of="nested.items[0]" is="Stack&lt;short, 3>"/>
  </stop>
  <output is="status=0"/>
  <output is="result=1079"/>
</case>
