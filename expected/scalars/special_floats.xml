<case title="Infinities, NaNs, negative zero and subnormals are shown as what they are">
  <stop at="made" thread="3">
    <value of="infinite">
      <on thread="2" is="inf"/>
      <on thread="3" is="-inf"/>
    </value>
    <value of="not_a_number" is="nan"/>
    <value of="zero">
      <on thread="2" is="0.0"/>
      <on thread="3" is="-0.0"/>
    </value>
    <value of="largest" is="3.40282347e+38"/>
    <value of="subnormal" is="6.16571324e-44"/>
    <value of="long_infinite" is="inf"/>
    <value of="long_nan" is="nan"/>
    <value of="long_largest" is="1.7976931348623157e+308"/>
    <value of="long_subnormal" is="2.1738888417014848e-322"/>
  </stop>
  <output is="status=0"/>
  <output is="result=2723"/>
</case>
