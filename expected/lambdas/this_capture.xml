<case title="A lambda in a member function sees the object's members">
  <stop at="live" thread="3">
    <value of="value" is="9"/>
    <value of="factor" is="144"/>
    <value of="offset" is="6.5"/>
    <pointee of="this" frame="1" is="{factor = 144, offset = 6.5}"/>
  </stop>
  <stop at="frozen" thread="3">
    <value of="value" is="10"/>
    <value of="factor" is="44"/>
    <value of="offset" is="6.5"/>
    <value of="this->factor" frame="1" is="144"/>
  </stop>
  <output is="status=0"/>
  <output is="result=1880"/>
</case>
