<case title="The results of CUB's block and warp collectives are read in each thread">
  <stop at="stored" thread="3">
    <value of="items" is="{44, 100}"/>
    <value of="before">
      <on thread="0" is="{0, 41}"/>
      <on thread="3" is="{426, 470}"/>
      <on thread="31" is="{4836, 4908}"/>
    </value>
    <value of="total">
      <on thread="0" is="5008"/>
      <on thread="31" is="5008"/>
    </value>
    <value of="reduced" is="1808"/>
    <type of="before" is="int [2]"/>
    <backtrace>
      <frame function="prefix" at="stored"/>
    </backtrace>
  </stop>
  <output is="status=0"/>
  <output is="result=7330"/>
</case>
