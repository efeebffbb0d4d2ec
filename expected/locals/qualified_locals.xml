<case title="Const, constexpr and volatile locals keep their values and qualifiers">
  <stop at="stored" thread="3">
    <value of="fixed" is="44"/>
    <value of="folded" is="2.5"/>
    <value of="width" is="48"/>
    <value of="limits" is="{low = 34, high = 54}"/>
    <value of="polled">
      <on thread="3" is="93"/>
      <on thread="31" is="149"/>
    </value>
    <value of="status" is="-44"/>
    <type of="fixed" is="const int"/>
    <type of="limits" is="const Limits"/>
    <type of="polled" is="volatile int"/>
    <type of="slot" is="int * const"/>
  </stop>
  <output is="status=0"/>
  <output is="result=261"/>
</case>
