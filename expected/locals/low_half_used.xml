<case title="A 64-bit local can be read even if the program uses only its low half">
  <stop at="stored" thread="3">
    <value of="zone" is="south"/>
    <value of="offset" is="44"/>
    <value of="area" is="41000000003"/>
  </stop>
  <output is="status=0"/>
  <output is="result=87"/>
</case>
