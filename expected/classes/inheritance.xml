<case title="An object shows the members of every class that it derives from">
  <stop at="stored" thread="3">
    <value of="lorry" is="{wheels = 6, rating = 9, load = 44.5}"/>
    <value of="tanker.wheels">
      <on thread="3" is="18"/>
      <on thread="31" is="46"/>
    </value>
    <value of="tanker.load" is="44.5"/>
    <value of="tanker.rating" is="4400"/>
    <pointee of="vehicle" is="{wheels = 18, rating = 9}"/>
    <value of="sliced" is="{wheels = 6, rating = 9}"/>
    <type of="vehicle" is="Vehicle *"/>
    <type of="tanker.rating" is="int"/>
    <type of="vehicle->rating" is="short"/>
  </stop>
  <output is="status=0"/>
  <output is="result=4504"/>
</case>
