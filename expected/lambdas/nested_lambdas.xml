<case title="A lambda inside a lambda sees what both captured">
  <stop at="inner" thread="3">
    <value of="column" is="7"/>
    <value of="cell">
      <on thread="3" is="251"/>
      <on thread="31" is="279"/>
    </value>
    <value of="origin" is="44"/>
    <value of="row_start" is="244"/>
    <value of="row" frame="1" is="2"/>
    <value of="row_start" frame="1" is="244"/>
    <value of="origin" frame="2" is="44"/>
    <backtrace>
      <frame function="operator()" at="inner"/>
      <frame function="operator()" at="outer"/>
      <frame function="nest" at="called"/>
    </backtrace>
  </stop>
  <output is="status=0"/>
  <output is="result=836"/>
</case>
