<case title="A template's parameters can be named inside it">
  <stop at="shifted" thread="3">
    <value of="word" is="44"/>
    <value of="Shift" is="5"/>
    <value of="Negate" is="true"/>
    <value of="sizeof(Word)" is="8"/>
  </stop>
  <stop at="started" thread="3">
    <value of="Width" is="24"/>
    <value of="this->row" is="44"/>
  </stop>
  <output is="status=0"/>
  <output is="result=-352"/>
</case>
