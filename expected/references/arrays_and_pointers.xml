<case title="A reference to an array keeps its length, and one to a pointer follows it">
  <stop at="consumed" thread="3">
    <value of="row" is="{-44, 54, 64, 74}"/>
    <value of="row[3]">
      <on thread="0" is="71"/>
      <on thread="31" is="102"/>
    </value>
    <value of="sizeof(row)" is="16"/>
    <value of="grid" is="{{5, 6}, {44, 8}}"/>
    <pointee of="cursor" is="64"/>
    <pointee of="position" frame="1" is="64"/>
    <value of="values" frame="1" is="{-44, 54, 64, 74}"/>
    <type of="row" is="int (&amp;)[4]"/>
    <type of="cursor" is="int *&amp;"/>
  </stop>
  <output is="status=0"/>
  <output is="result=84"/>
</case>
