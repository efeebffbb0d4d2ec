<case title="Structs inside structs are read at every depth">
  <stop at="stored" thread="3">
    <value of="sprite" is="{layer = 'k', bounds = {low = {x = 44, y = -44}, high = {x = 54, y = 70}}, scale = 1.5}"/>
    <value of="sprite.bounds.low" is="{x = 44, y = -44}"/>
    <value of="sprite.bounds.high.x">
      <on thread="0" is="51"/>
      <on thread="31" is="82"/>
    </value>
    <value of="moved" is="{low = {x = 44, y = -44}, high = {x = 54, y = 114}}"/>
    <value of="moved.high.y - sprite.bounds.high.y" is="44"/>
    <type of="sprite" is="Sprite"/>
    <type of="sprite.bounds" is="Box"/>
    <type of="sprite.bounds.low" is="Point"/>
    <locals is="base sprite moved"/>
  </stop>
  <output is="status=0"/>
  <output is="result=287"/>
</case>
