<case title="A virtual base is found by either path to it">
  <stop at="stored" thread="3">
    <value of="drive.serial">
      <on thread="3" is="44007"/>
      <on thread="31" is="72007"/>
    </value>
    <value of="reader->serial" is="44007"/>
    <value of="writer->serial" is="44007"/>
    <pointee of="device" is="{serial = 44007}"/>
    <value of="drive.reads" is="54"/>
    <value of="writer->writes" is="64"/>
    <value of="drive.capacity" is="74"/>
    <type of="writer" is="Writer *"/>
  </stop>
  <output is="status=0"/>
  <output is="result=44199"/>
</case>
