<case title="A base's member can be named without `this->`">
  <stop at="ranged" thread="3">
    <value of="fuel" is="440"/>
    <value of="mass" is="44.5"/>
    <value of="id" is="44"/>
    <value of="this->mass" is="44.5"/>
    <value of="this->id" is="44"/>
    <type of="mass" is="float"/>
  </stop>
  <output is="status=0"/>
  <output is="result=573"/>
</case>
