<case title="A virtual call stops in the override, and its object can be read through `this`">
  <stop at="square" thread="3">
    <value of="this->side">
      <on thread="3" is="44"/>
      <on thread="31" is="72"/>
    </value>
    <value of="this->id" is="700"/>
    <value of="scale" is="5"/>
    <type of="*this" is="const Square"/>
    <backtrace>
      <frame function="Square::area" at="square"/>
      <frame function="measure" at="called"/>
    </backtrace>
  </stop>
  <stop at="triangle" thread="3">
    <pointee of="this" is="{id = 800, width = 44.5, height = 4}"/>
    <value of="height" is="4"/>
    <backtrace>
      <frame function="Triangle::area" at="triangle"/>
      <frame function="measure" at="called"/>
    </backtrace>
  </stop>
  <output is="status=0"/>
  <output is="result=11625"/>
</case>
