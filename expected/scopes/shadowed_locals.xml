<case title="A name means its innermost declaration, and the outer one again afterwards">
  <stop at="innermost" thread="3">
    <value of="depth">
      <on thread="3" is="41000000003"/>
      <on thread="31" is="41000000031"/>
    </value>
    <type of="depth" is="long long"/>
    <value of="total" is="44"/>
  </stop>
  <stop at="middle" thread="3">
    <value of="depth" is="23.5"/>
    <type of="depth" is="float"/>
    <value of="total" is="47"/>
  </stop>
  <stop at="outermost" thread="3">
    <value of="depth" is="44"/>
    <type of="depth" is="int"/>
    <value of="total" is="70"/>
  </stop>
  <output is="status=0"/>
  <output is="result=114"/>
</case>
