<case title="An enum's value is shown by its name">
  <stop at="stored" thread="3">
    <value of="current">
      <on thread="3" is="Stop"/>
      <on thread="4" is="Go"/>
      <on thread="5" is="Wait"/>
    </value>
    <value of="unnamed" is="44"/>
    <value of="size" is="Large"/>
    <value of="epoch">
      <on thread="0" is="Early"/>
      <on thread="3" is="Late"/>
    </value>
    <value of="sequence" is="{Go, Wait, Stop}"/>
    <value of="crossing" is="{size = Large, signal = Wait}"/>
    <type of="current" is="Signal"/>
    <type of="size" is="Size"/>
  </stop>
  <output is="status=0"/>
  <output is="result=418"/>
</case>
