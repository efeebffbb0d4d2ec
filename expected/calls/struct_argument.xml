<case title="A struct passed by value is a copy, which the callee changes without changing the caller's">
  <stop at="received" thread="3">
    <value of="order" is="{quantity = 44, price = 61.5, sizes = {36, 38, 43}}"/>
    <value of="extra" is="11"/>
    <value of="fee" is="43"/>
    <type of="order" is="Order"/>
    <arguments is="extra order fee"/>
  </stop>
  <stop at="amended" thread="3">
    <value of="order.quantity">
      <on thread="3" is="55"/>
      <on thread="31" is="83"/>
    </value>
    <value of="order.sizes" is="{36, -11, 43}"/>
    <value of="order" frame="1" is="{quantity = 44, price = 61.5, sizes = {36, 38, 43}}"/>
  </stop>
  <output is="status=0"/>
  <output is="result=289"/>
</case>
