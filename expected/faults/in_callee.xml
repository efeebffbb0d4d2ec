<case title="A fault in a callee shows its callers and their variables">
  <fault is="illegal-address" at="read" thread="5">
    <backtrace>
      <frame function="weight_of" at="read"/>
      <frame function="weigh_next" at="followed"/>
      <frame function="weigh" at="started"/>
    </backtrace>
    <value of="node" is="nullptr"/>
    <value of="scale" is="9"/>
    <value of="scale" frame="1" is="7"/>
    <value of="last" frame="2" is="{weight = 46, next = nullptr}"/>
  </fault>
  <fault is="illegal-address" at="read" thread="5" from="core">
    <backtrace>
      <frame function="weight_of" at="read"/>
      <frame function="weigh_next" at="followed"/>
      <frame function="weigh" at="started"/>
    </backtrace>
    <value of="scale" is="9"/>
    <pointee of="node" frame="1" is="{weight = 46, next = nullptr}"/>
    <value of="last" frame="2" is="{weight = 46, next = nullptr}"/>
  </fault>
</case>
