<case title="Narrow and wide characters keep their code">
  <stop at="stored" thread="3">
    <value of="letter">
      <on thread="3" is="'d'"/>
      <on thread="25" is="'z'"/>
    </value>
    <value of="newline" is="10"/>
    <value of="quote" is="39"/>
    <value of="backslash" is="92"/>
    <value of="high" is="0xe3"/>
    <value of="cyrillic" is="0x433"/>
    <value of="hangul" is="0xac03"/>
    <value of="emoji" is="0x1f603"/>
    <type of="letter" is="char"/>
    <type of="hangul" is="char16_t"/>
  </stop>
  <output is="status=0"/>
  <output is="result=174093"/>
</case>
