<case title="A scoped enum's value is shown by its name, not a mangled one">
  <stop at="stored" thread="3">
    <value of="colour">
      <on thread="3" is="Colour::Orange"/>
      <on thread="4" is="Colour::Green"/>
    </value>
    <value of="fruit">
      <on thread="3" is="Fruit::Orange"/>
      <on thread="4" is="Fruit::Plum"/>
    </value>
    <value of="basket" is="{fruit = Fruit::Plum, colour = Colour::Orange}"/>
    <value of="(int)colour" is="9"/>
    <value of="(int)fruit" is="-3"/>
    <type of="colour" is="Colour"/>
    <type of="fruit" is="Fruit"/>
  </stop>
  <output is="status=0"/>
  <output is="result=909"/>
</case>
