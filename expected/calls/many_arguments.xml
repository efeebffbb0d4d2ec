<case title="Every one of fourteen parameters of mixed sizes is right">
  <stop at="received" thread="3">
    <arguments is="alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november"/>
    <value of="alpha" is="'d'"/>
    <value of="bravo" is="22.0"/>
    <value of="charlie" is="-44"/>
    <value of="delta" is="44000000000"/>
    <value of="echo" is="11.0"/>
    <value of="foxtrot" is="true"/>
    <value of="golf" is="44.125"/>
    <value of="hotel" is="308"/>
    <value of="india" is="-132000000000"/>
    <value of="juliet" is="194"/>
    <value of="kilo" is="-66.0"/>
    <pointee of="lima" is="44"/>
    <value of="mike" is="1099511627820"/>
    <value of="november" is="9044"/>
  </stop>
  <output is="status=0"/>
  <output is="result=10478"/>
</case>
