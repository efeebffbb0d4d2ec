<case title="A parameter of nearly 4 KB is right to its last member">
  <stop at="stored" thread="3">
    <value of="table.first" is="-77"/>
    <value of="table.entries[0]" is="5000"/>
    <value of="table.entries[512]" is="6536"/>
    <value of="table.entries[index]">
      <on thread="3" is="7913"/>
      <on thread="31" is="7997"/>
    </value>
    <value of="table.last" is="19.5"/>
    <value of="seed" is="41"/>
    <value of="sizeof(table)" is="4016"/>
    <type of="table.entries" is="int [1000]"/>
  </stop>
  <output is="status=0"/>
  <output is="result=7916"/>
</case>
