<case title="The shared variable and the lambda's captures of an inlined function can be read">
  <stop at="filled" thread="3">
    <value of="value" is="44"/>
    <value of="first" is="82"/>
  </stop>
  <stop at="added" thread="3">
    <value of="value" is="44"/>
    <value of="amount" is="82"/>
  </stop>
  <output is="status=0"/>
  <output is="result=170"/>
</case>
