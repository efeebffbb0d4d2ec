<case title="A block sees the variables around it, and none from the blocks beside it">
  <stop at="first" thread="3">
    <locals is="lane total left deep"/>
    <value of="deep" is="93"/>
    <value of="left" is="88"/>
    <value of="total" is="44"/>
    <type of="deep" is="int"/>
  </stop>
  <stop at="second" thread="3">
    <locals is="lane total right deep"/>
    <value of="right" is="236"/>
    <value of="deep" is="118.0"/>
    <type of="deep" is="double"/>
  </stop>
  <stop at="outside" thread="3">
    <locals is="lane total"/>
    <value of="total" is="579"/>
  </stop>
  <output is="status=0"/>
  <output is="result=579"/>
</case>
