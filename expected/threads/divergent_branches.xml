<case title="Only the lanes that took a branch are active in it, and all are after __syncwarp">
  <stop at="low" thread="3">
    <lanes active="0-11"/>
    <value of="share" is="44"/>
  </stop>
  <stop at="nested" thread="3">
    <lanes active="3,7,11"/>
    <value of="share">
      <on thread="3" is="144"/>
      <on thread="11" is="152"/>
    </value>
  </stop>
  <stop at="high" thread="20">
    <lanes active="12-31"/>
    <value of="share" is="61"/>
  </stop>
  <stop at="rejoined" thread="3">
    <lanes active="0-31"/>
    <value of="share">
      <on thread="3" is="288"/>
      <on thread="4" is="145"/>
      <on thread="20" is="-439"/>
    </value>
  </stop>
  <output is="status=0"/>
  <output is="result=288"/>
</case>
