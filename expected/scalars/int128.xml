<case title="Both halves of a 128-bit integer are read, in the right order">
  <stop at="stored" thread="3">
    <value of="positive">
      <on thread="3" is="0x2c0000000000000007"/>
      <on thread="23" is="0x400000000000000007"/>
    </value>
    <value of="negative" is="-811656739243220271111"/>
    <value of="narrow" is="-44"/>
    <value of="top" is="0xf100000000000000000000000000002c"/>
    <value of="account" is="{id = 44, balance = 0x2c00000000000000070}"/>
    <type of="positive" is="__int128"/>
    <type of="top" is="unsigned __int128"/>
  </stop>
  <output is="status=0"/>
  <output is="result=989"/>
</case>
