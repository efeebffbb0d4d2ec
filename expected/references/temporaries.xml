<case title="A reference bound to a temporary shows that temporary">
  <stop at="redeemed" thread="3">
    <value of="ticket" is="{number = 44, seat = 12}"/>
    <value of="price">
      <on thread="3" is="44.25"/>
      <on thread="31" is="72.25"/>
    </value>
    <value of="doubled" is="93"/>
    <value of="widened" is="-56"/>
    <value of="spare" is="{number = 89, seat = 77}"/>
    <type of="ticket" is="Ticket &amp;&amp;"/>
    <type of="doubled" is="int &amp;&amp;"/>
    <type of="price" is="const double &amp;"/>
  </stop>
  <output is="status=0"/>
  <output is="result=315"/>
</case>
