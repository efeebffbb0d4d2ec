<case title="A typedef keeps its name, and its value has the width of the type behind it">
  <stop at="stored" thread="3">
    <value of="delta" is="-44"/>
    <value of="colour" is="0xff00002c"/>
    <value of="offset" is="-188978561024"/>
    <value of="bytes" is="377957122048"/>
    <value of="port" is="8044"/>
    <value of="secure" is="40044"/>
    <type of="delta" is="int8_t"/>
    <type of="colour" is="uint32_t"/>
    <type of="offset" is="int64_t"/>
    <type of="bytes" is="size_t"/>
    <type of="port" is="Port"/>
    <type of="secure" is="SecurePort"/>
  </stop>
  <output is="status=0"/>
  <output is="result=1662"/>
</case>
