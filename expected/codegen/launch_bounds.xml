<case title="With __launch_bounds__, a kernel that needs too many registers under -G still runs">
  <origin>https://github.com/myurtoglu/cudaforengineers/issues/10</origin>
  <stop at="summed" thread="1000">
    <kernel name="crowd" grid="1" block="1024"/>
    <value of="a0" is="5000001003"/>
    <value of="b1" is="5000001021"/>
    <value of="c2" is="5000001039"/>
    <value of="d3" is="5000001057"/>
    <value of="e4" is="5000001075"/>
    <value of="f0" is="5000001078"/>
    <value of="g2" is="5000001099"/>
    <value of="h4" is="5000001120"/>
  </stop>
  <output is="launch=0"/>
  <output is="status=0"/>
  <output is="total=200000042460"/>
</case>
