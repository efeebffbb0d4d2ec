<case title="A scalar, a struct and arrays in shared memory hold what other threads stored">
  <stop at="staged" thread="3">
    <value of="tile" is="{{41, 44, 47, 50, 53, 56, 59, 62}, {65, 68, 71, 74, 77, 80, 83, 86}, {89, 92, 95, 98, 101, 104, 107, 110}, {113, 116, 119, 122, 125, 128, 131, 134}}"/>
    <value of="tile[2][5]" is="104"/>
    <value of="tile[3][lane % 8]">
      <on thread="3" is="122"/>
      <on thread="14" is="131"/>
    </value>
    <value of="tag" is='"ok"'/>
    <value of="header" is="{rows = 4, scale = 20.5}"/>
    <value of="limit">
      <on thread="3" is="410"/>
      <on thread="31" is="410"/>
    </value>
    <type of="tile" is="@shared int [4][8]"/>
    <type of="header" is="@shared Header"/>
  </stop>
  <output is="status=0"/>
  <output is="result=663"/>
</case>
