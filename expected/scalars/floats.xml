<case title="Floats and doubles are read to their last bit">
  <stop at="measured" thread="3">
    <value of="quarter">
      <on thread="3" is="11"/>
      <on thread="4" is="11.25"/>
    </value>
    <value of="negative" is="-45078"/>
    <value of="last_bit" is="16777127"/>
    <value of="eighth" is="44.125"/>
    <value of="long_last_bit" is="9007199254740903"/>
    <value of="tenth" is="0.1"/>
    <value of="widened" is="0.10000000149011612"/>
    <value of="third" is="0.33333333333333331"/>
    <type of="quarter" is="float"/>
    <type of="eighth" is="double"/>
  </stop>
  <output is="status=0"/>
  <output is="result=16733009"/>
</case>
