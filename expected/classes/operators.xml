<case title="Overloaded operators are frames with their own operands">
  <stop at="adding" thread="3">
    <pointee of="this" is="{x = 144, y = -41}"/>
    <value of="x">
      <on thread="0" is="141"/>
      <on thread="31" is="172"/>
    </value>
    <value of="other" is="{x = 100, y = 2000}"/>
    <value of="left" frame="1" is="{x = 144, y = -41}"/>
    <value of="start" frame="2" is="{x = 44, y = -41}"/>
    <arguments is="this other"/>
    <backtrace>
      <frame function="Vector::operator+=" at="adding"/>
      <frame function="operator+" at="forwarded"/>
      <frame function="move" at="called"/>
    </backtrace>
  </stop>
  <output is="status=0"/>
  <output is="result=2147"/>
</case>
