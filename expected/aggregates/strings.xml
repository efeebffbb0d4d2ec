<case title="Strings are read from arrays, literals and members">
  <stop at="stored" thread="3">
    <value of="word">
      <on thread="3" is='"lane-d"'/>
      <on thread="25" is='"lane-z"'/>
    </value>
    <value of="full" is='"ward"'/>
    <value of="quoted" is='"say \"hi\"\n"'/>
    <value of="names" is='{"left", "up"}'/>
    <value of="literal">
      <on thread="3" is='"odd lane"'/>
      <on thread="4" is='"even lane"'/>
    </value>
    <value of="suffix" is='"ne-d"'/>
    <value of="badge" is='{number = 44, owner = "guest"}'/>
    <type of="quoted" is="char [10]"/>
    <type of="literal" is="const char *"/>
  </stop>
  <output is="status=0"/>
  <output is="result=480"/>
</case>
