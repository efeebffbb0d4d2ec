<case title="Each level of a variadic recursion is a frame with its own types">
  <stop at="last" thread="3">
    <value of="last">
      <on thread="3" is="44000"/>
      <on thread="31" is="72000"/>
    </value>
    <value of="first" frame="1" is="44.25"/>
    <value of="first" frame="2" is="-44"/>
    <value of="base" frame="3" is="44"/>
    <type of="last" is="long long"/>
    <type of="first" frame="1" is="float"/>
    <type of="first" frame="2" is="short"/>
    <backtrace>
      <frame function="total" at="last"/>
      <frame function="total" at="peeled"/>
      <frame function="total" at="peeled"/>
      <frame function="add_up" at="called"/>
    </backtrace>
  </stop>
  <output is="status=0"/>
  <output is="result=176045"/>
</case>
