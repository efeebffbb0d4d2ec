<case title="A variable declared by if or switch is visible in its branches, and only there">
  <stop at="otherwise" thread="3">
    <value of="excess" is="-9"/>
    <value of="total" is="13"/>
    <locals is="lane total excess"/>
  </stop>
  <stop at="tested" thread="3">
    <value of="remainder" is="6"/>
    <locals is="lane total remainder"/>
  </stop>
  <stop at="switched" thread="3">
    <value of="code">
      <on thread="3" is="44"/>
      <on thread="31" is="72"/>
    </value>
    <value of="doubled" is="88"/>
    <type of="code" is="short"/>
    <locals is="lane total code doubled"/>
  </stop>
  <stop at="stored" thread="3">
    <locals is="lane total"/>
  </stop>
  <output is="status=0"/>
  <output is="result=133"/>
</case>
