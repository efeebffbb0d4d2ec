<case title="A second base is found at its offset in the object">
  <stop at="absorbed" thread="3">
    <pointee of="this" is="{points = 88, armour = 15}"/>
    <value of="points">
      <on thread="0" is="82"/>
      <on thread="31" is="144"/>
    </value>
    <value of="damage" is="11"/>
    <value of="player" frame="1" is="{x = 44.5, y = -2.25, points = 88, armour = 15, score = 4400}"/>
    <value of="player.armour" frame="1" is="15"/>
    <pointee of="health" frame="1" is="{points = 88, armour = 15}"/>
    <type of="*this" is="Health"/>
    <backtrace>
      <frame function="Health::absorb" at="absorbed"/>
      <frame function="play" at="called"/>
    </backtrace>
  </stop>
  <output is="status=0"/>
  <output is="result=4624"/>
</case>
