<case title="A member function sees its object through `this` and by the members' names">
  <stop at="projected" thread="3">
    <pointee of="this" is="{balance = 4400, rate = 0.125}"/>
    <value of="balance">
      <on thread="3" is="4400"/>
      <on thread="31" is="7200"/>
    </value>
    <value of="rate" is="0.25"/>
    <value of="this->rate" is="0.125"/>
    <value of="interest" is="1100"/>
    <type of="*this" is="const Account"/>
    <arguments is="this rate"/>
    <backtrace>
      <frame function="Account::project" at="projected"/>
      <frame function="forecast" at="called"/>
    </backtrace>
  </stop>
  <output is="status=0"/>
  <output is="result=5501"/>
</case>
