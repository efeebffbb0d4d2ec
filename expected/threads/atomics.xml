<case title="Shared and global memory show the outcome of every thread's atomic operations">
  <stop at="tallied" thread="3">
    <value of="bins" is="{734, 692, 713}"/>
    <value of="totals.sum" is="4640"/>
    <value of="totals.largest" is="104"/>
    <value of="totals.seen" is="0x5555555555555555"/>
    <value of="totals.weight" is="16.0"/>
    <value of="displaced">
      <on thread="3" is="88"/>
      <on thread="63" is="208"/>
    </value>
    <value of="out[rank]">
      <on thread="3" is="44"/>
      <on thread="63" is="104"/>
    </value>
  </stop>
  <output is="status=0"/>
  <output is="result=926"/>
</case>
